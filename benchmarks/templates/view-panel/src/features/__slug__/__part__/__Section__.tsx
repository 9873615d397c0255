import { Button, PickList } from '@nursery/ui';
import { useState } from 'react';
import { Panel, Skeleton } from '@/components';
import { formatDate, formatMoney } from '@/lib/format';
import type { __Section__Entry, __Section__Props } from './types';
import { use__Section__ } from './use__Section__';

function EntryDetail({ entry, onSettle }: { entry: __Section__Entry; onSettle: () => void }) {
  return (
    <aside className="w-80 shrink-0 space-y-3 border-l border-slate-200 pl-6">
      <h3 className="font-semibold">{entry.title}</h3>
      <p className="text-sm text-slate-500">
        Added by {entry.createdBy.name} on {formatDate(entry.createdAt)}
      </p>
      {entry.note ? <blockquote className="italic">{entry.note}</blockquote> : null}
      <p className="text-xl tabular-nums">{formatMoney(entry.amount)}</p>
      <Button
        tone="primary"
        disabled={entry.done}
        onClick={onSettle}
        agent={{
          id: '__slug__.__part__.settle',
          description: 'Pays the selected entry',
          effect: { kind: 'transaction', operation: 'update__Thing__', approvalMinutes: 5 },
        }}
      >
        {entry.done ? 'Settled' : 'Settle & close'}
      </Button>
    </aside>
  );
}

export function __Section__({ record }: __Section__Props) {
  const { entries, loading, save } = use__Section__(record.id);
  const [selected, setSelected] = useState<__Section__Entry | null>(null);
  if (loading) return <Skeleton lines={4} />;

  return (
    <Panel heading="__Part__">
      <div className="flex gap-6">
        <PickList
          label="Entries of __part__"
          rows={entries}
          titleOf={(entry) => entry.title}
          onPick={(entry) => setSelected(entry)}
          agent={{ id: '__slug__.__part__.select', description: 'Shows an entry', effect: 'selection' }}
        />
        {selected && <EntryDetail entry={selected} onSettle={() => save({ entry: selected.id, settled: true })} />}
      </div>
    </Panel>
  );
}
