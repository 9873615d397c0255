import { Select, Switch, TextField } from '@nursery/ui';
import type { __Thing__FieldsProps } from '../types';

const PRIORITIES = [
  { value: 'low', label: 'Low' },
  { value: 'normal', label: 'Normal' },
  { value: 'high', label: 'High' },
] as const;

export function __Thing__Fields({ draft, onChange }: __Thing__FieldsProps) {
  return (
    <fieldset className="grid gap-4 py-4">
      <legend className="sr-only">About the __words__</legend>
      <TextField
        label="Name"
        placeholder="Something the team will recognise"
        maxLength={__number__}
        value={draft.name}
        onChange={(name) => onChange({ ...draft, name })}
        agent={{ id: '__slug__.new.name', description: 'What the __words__ is called', effect: 'edit' }}
      />
      <Select
        label="Priority"
        options={PRIORITIES}
        value={draft.priority}
        onChange={(priority) => onChange({ ...draft, priority })}
        agent={{ id: '__slug__.new.priority', description: 'How soon it needs attention', effect: 'edit' }}
      />
      <Switch
        label="Visible to everyone"
        value={draft.visible}
        onChange={(visible) => onChange({ ...draft, visible })}
        agent={{ id: '__slug__.new.visible', description: 'Whether other teams can see it', effect: 'edit' }}
      />
    </fieldset>
  );
}
