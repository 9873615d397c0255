import { Facts } from '@nursery/ui';
import { useId } from 'react';
import { Notice, Panel, Skeleton } from '@/components';
import { formatMoney } from '@/lib/format';
import type { __Section__Props, __Section__Totals } from './types';
import { use__Section__ } from './use__Section__';

const WIDTH = 640;
const HEIGHT = __number__ + 120;

function Bars({ months }: { months: __Section__Totals['byMonth'] }) {
  const titleId = useId();
  const tallest = Math.max(1, ...months.map(([, amount]) => amount));
  const step = WIDTH / months.length;

  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-labelledby={titleId} className="w-full">
      <title id={titleId}>__Part__ by month</title>
      {months.map(([month, amount], index) => {
        const height = (Math.max(0, amount) / tallest) * (HEIGHT - 20);
        return (
          <g key={month} transform={`translate(${index * step} 0)`}>
            <rect y={HEIGHT - 20 - height} width={step - 4} height={height} rx={2} className="fill-sky-600" />
            <text x={step / 2} y={HEIGHT - 4} textAnchor="middle" className="fill-slate-500 text-xs">
              {month}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

export function __Section__({ record }: __Section__Props) {
  const { totals, loading } = use__Section__(record.id);
  if (loading) return <Skeleton lines={6} />;

  return (
    <Panel heading="__Part__" dense>
      <Facts
        title="__Part__ in figures"
        items={[
          { label: 'Entries', value: totals.count },
          { label: 'Done', value: totals.done },
          { label: 'Amount', value: formatMoney(totals.amount) },
        ]}
        agent={{ id: '__slug__.__part__.totals', description: 'The totals of __part__' }}
      />
      {totals.count > 0 ? <Bars months={totals.byMonth} /> : <Notice>Nothing has been recorded yet.</Notice>}
    </Panel>
  );
}
