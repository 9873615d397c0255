import { Button, Menu, PageHeader, Stack } from '@nursery/ui';
import { useCallback, useState } from 'react';
import { ConfirmDialog, Notice, Pager, SearchBox, Skeleton } from '@/components';
import { useMutation } from '@/lib/http';
import { __Thing__List, delete__Thing__, New__Thing__Dialog, use__Thing__List } from '..';
import type { __Thing__ } from '../types';

const FORMATS = ['csv', 'json'] as const;

export default function __Thing__ListPage() {
  const [search, setSearch] = useState('');
  const [paging, setPaging] = useState({ page: 1, size: 25 });
  const [creating, setCreating] = useState(false);
  const [removing, setRemoving] = useState<__Thing__ | null>(null);
  const { rows, total, loading, error, reload } = use__Thing__List({ search, ...paging });
  const startCreating = useCallback(() => setCreating(true), []);
  const removal = useMutation(delete__Thing__, reload);

  const exports = FORMATS.map((format) => ({
    label: `Export as ${format}`,
    onSelect: () => window.open(`/api/__slug__?format=${format}`),
    agent: { id: `__slug__.export-${format}`, description: `Downloads the list as ${format}`, effect: 'file' as const },
  }));

  return (
    <Stack>
      <PageHeader title="__Title__ list" subtitle="Find, add and delete __words__ records." />
      <Stack row>
        <SearchBox
          of="__words__ records"
          value={search}
          onChange={setSearch}
          agent={{ id: '__slug__.search', description: 'Filters the list by name', effect: 'view' }}
        />
        <Button onClick={startCreating} agent={{ id: '__slug__.new', description: 'Starts a new __words__' }}>
          New __words__
        </Button>
        <Menu label="Export" items={exports} />
      </Stack>
      {error && <Notice tone="error">{error.message}</Notice>}
      {loading ? <Skeleton lines={6} /> : <__Thing__List rows={rows} onRemove={setRemoving} />}
      <Pager paging={paging} total={total} onChange={setPaging} />
      <New__Thing__Dialog open={creating} onClose={() => setCreating(false)} onCreated={reload} />
      <ConfirmDialog
        title="Delete this __words__?"
        open={!!removing}
        onCancel={() => setRemoving(null)}
        onConfirm={() => removal.run(removing!.id).then(() => setRemoving(null))}
        agent={{
          cancel: { id: '__slug__.delete.dialog', description: 'Keeps the __words__' },
          confirm: {
            id: '__slug__.delete.confirm',
            description: 'Deletes the __words__ for good',
            effect: { kind: 'mutate', operation: 'delete__Thing__' },
            destructive: true,
          },
        }}
      >
        {removing?.name} and its history can&apos;t be brought back.
      </ConfirmDialog>
    </Stack>
  );
}
