import { Switch } from '@nursery/ui';
import { Panel, Skeleton } from '@/components';
import { __Neighbour__Badge } from '@/features/__neighbour__';
import { classes, formatCount, formatDate, formatMoney } from '@/lib/format';
import { isOverdue } from './rules';
import type { __Section__Entry, __Section__Props } from './types';
import { use__Section__ } from './use__Section__';

const HEADINGS = ['Entry', 'Source', 'Due', 'Amount', ''];

function Row({ entry, onDone }: { entry: __Section__Entry; onDone: (done: boolean) => void }) {
  return (
    <tr className={classes('border-t border-slate-100', isOverdue(entry) && 'bg-red-50')}>
      <th scope="row" className="py-2 text-left font-medium">
        {entry.title}
      </th>
      <td>{entry.source && <__Neighbour__Badge status={entry.source.status} compact />}</td>
      <td>{entry.dueAt ? formatDate(entry.dueAt) : '—'}</td>
      <td className="text-right tabular-nums">{formatMoney(entry.amount)}</td>
      <td>
        <Switch
          label="Done"
          value={entry.done}
          onChange={onDone}
          agent={{
            id: '__slug__.__part__.done',
            description: 'Marks an entry of __part__ as done',
            effect: { kind: 'mutate', operation: 'update__Thing__' },
            item: { key: entry.id, title: entry.title },
          }}
        />
      </td>
    </tr>
  );
}

export function __Section__({ record }: __Section__Props) {
  const { entries, totals, loading, save } = use__Section__(record.id);
  if (loading) return <Skeleton lines={5} />;

  return (
    <Panel heading="__Part__" aside={<span className="text-sm">{formatCount(totals.overdue, 'late item')}</span>}>
      <table className="w-full text-sm">
        <thead className="text-left text-slate-500">
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <Row key={entry.id} entry={entry} onDone={(done) => save({ entry: entry.id, done })} />
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
