import { Fieldset, Stack } from '@mantine/core';
import { Select, Switch, TextInput } from '@/oui/bound/mantine-core';
import type { __Thing__FieldsProps, __Thing__Priority } from '../types';

const PRIORITIES = [
  { value: 'low', label: 'Low' },
  { value: 'normal', label: 'Normal' },
  { value: 'high', label: 'High' },
];

export function __Thing__Fields({ draft, onChange }: __Thing__FieldsProps) {
  return (
    <Fieldset legend="About the __words__">
      <Stack gap="md">
        <TextInput
          label="Name"
          placeholder="Something the team will recognise"
          maxLength={__number__}
          value={draft.name}
          onChange={(event) => onChange({ ...draft, name: event.currentTarget.value })}
          agent={{ id: '__slug__.new.name', description: 'What the __words__ is called', effect: 'edit' }}
        />
        <Select
          label="Priority"
          data={PRIORITIES}
          value={draft.priority}
          onChange={(priority) => onChange({ ...draft, priority: (priority ?? 'normal') as __Thing__Priority })}
          agent={{ id: '__slug__.new.priority', description: 'How soon it needs attention', effect: 'edit' }}
        />
        <Switch
          label="Visible to everyone"
          checked={draft.visible}
          onChange={(event) => onChange({ ...draft, visible: event.currentTarget.checked })}
          agent={{ id: '__slug__.new.visible', description: 'Whether other teams can see it', effect: 'edit' }}
        />
      </Stack>
    </Fieldset>
  );
}
