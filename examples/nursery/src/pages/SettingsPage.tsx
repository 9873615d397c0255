import { Button, PageHeader, Stack, Switch, TextField } from '@nursery/ui';
import { getSettings, updateSettings } from '@/api/client';
import { useResource } from '@/api/useResource';

export function SettingsPage() {
  const { data: settings, setData: setSettings } = useResource(getSettings);
  if (!settings) return <p>Loading…</p>;

  return (
    <Stack>
      <PageHeader title="Settings" subtitle="The shop's email and frost warnings." />
      <TextField
        type="email"
        label="Shop email"
        value={settings.email}
        onChange={(email) => setSettings({ ...settings, email })}
        agent={{ id: 'settings.email', description: 'Where orders and warnings are sent', effect: 'edit' }}
      />
      <Switch
        label="Frost warnings"
        value={settings.frostWarnings}
        onChange={(frostWarnings) => setSettings({ ...settings, frostWarnings })}
        agent={{ id: 'settings.frost', description: 'Sends an email before a night below 0 °C', effect: 'edit' }}
      />
      <Button
        tone="primary"
        onClick={() => updateSettings(settings)}
        agent={{
          id: 'settings.save',
          description: 'Stores both settings',
          effect: { kind: 'mutate', operation: 'updateSettings' },
        }}
      >
        Save settings
      </Button>
    </Stack>
  );
}
