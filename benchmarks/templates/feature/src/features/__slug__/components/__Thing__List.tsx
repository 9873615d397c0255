import { Card } from '@nursery/ui';
import { useNavigate } from 'react-router';
import { Notice } from '@/components';
import { formatDate, formatMoney } from '@/lib/format';
import type { __Thing__ListProps } from '../types';
import { __Thing__Badge } from './__Thing__Badge';

export function __Thing__List({ rows, onRemove }: __Thing__ListProps) {
  const navigate = useNavigate();
  if (rows.length === 0) return <Notice>No __words__ matches. Try a shorter search, or add one.</Notice>;

  return (
    <div className="grid grid-cols-1 gap-4 md:grid-cols-2 xl:grid-cols-3">
      {rows.map((row) => (
        <Card
          key={row.id}
          title={row.name}
          onOpen={() => navigate(`/__area__/__slug__/${row.id}`)}
          onRemove={() => onRemove(row)}
          agent={{
            item: { key: row.id, title: row.name },
            open: {
              id: '__slug__.open',
              description: 'Shows one __words__',
              effect: { kind: 'navigate', to: '/__area__/__slug__/:id' },
            },
            remove: { id: '__slug__.remove', description: 'Asks whether to delete one __words__' },
          }}
        >
          <div className="flex items-center justify-between text-sm">
            <__Thing__Badge status={row.status} />
            <span className="tabular-nums">{formatMoney(row.amount)}</span>
          </div>
          <p className="text-xs text-slate-500">
            Changed {formatDate(row.updatedAt)}
            {row.owner && <> by {row.owner.name}</>}
          </p>
          <ul className="flex flex-wrap gap-1">
            {row.tags?.map((tag) => (
              <li key={tag} className="rounded bg-slate-100 px-1.5 text-xs">
                {tag}
              </li>
            ))}
          </ul>
        </Card>
      ))}
    </div>
  );
}
