import { NumberField, Select, Switch, TextField } from '@nursery/ui';
import { Notice, Panel, SaveButton, Skeleton } from '@/components';
import { CADENCES, LIMITS } from './rules';
import type { __Section__Props } from './types';
import { use__Section__ } from './use__Section__';

const ID = '__slug__.__part__';

export function __Section__({ record }: __Section__Props) {
  const { settings, problems, dirty, loading, busy, edit, save } = use__Section__(record.id);
  if (loading) return <Skeleton />;

  return (
    <Panel heading="__Part__" aside={dirty && <span className="text-xs text-amber-700">Not saved yet</span>}>
      <Switch
        label="Send notices"
        value={settings.enabled}
        onChange={(enabled) => edit({ enabled })}
        agent={{ id: `${ID}.enabled`, description: 'Whether notices about __part__ are sent', effect: 'edit' }}
      />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
        <TextField
          type="email"
          label="Contact"
          value={settings.contact}
          onChange={(contact) => edit({ contact })}
          agent={{ id: `${ID}.contact`, description: 'Who gets the notices', effect: 'edit' }}
        />
        <NumberField
          label="Limit"
          min={LIMITS.min}
          max={LIMITS.max}
          value={settings.limit}
          onChange={(limit) => edit({ limit })}
          agent={{ id: `${ID}.limit`, description: 'The most entries in one period', effect: 'edit' }}
        />
        <Select
          label="How often"
          options={CADENCES}
          value={settings.cadence}
          onChange={(cadence) => edit({ cadence })}
          agent={{ id: `${ID}.cadence`, description: 'The length of a period', effect: 'edit' }}
        />
      </div>
      {Object.entries(problems).map(([field, problem]) => (
        <Notice key={field} tone="error">
          {problem}
        </Notice>
      ))}
      <SaveButton
        busy={busy}
        dirty={dirty}
        onSave={() => save(settings)}
        agent={{
          id: `${ID}.save`,
          description: 'Stores the settings for __part__',
          effect: { kind: 'mutate', operation: 'update__Thing__' },
        }}
      />
    </Panel>
  );
}
