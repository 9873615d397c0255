import { Select } from '@nursery/ui';
import { Outlet, useSearchParams } from 'react-router';

const PERIODS = [
  { value: 'week', label: 'This week' },
  { value: 'month', label: 'This month' },
  { value: 'year', label: 'This year' },
];

export function __Area__Layout() {
  const [query, setQuery] = useSearchParams();
  return (
    <div className="flex flex-col gap-6">
      <div className="flex items-center justify-between border-b border-slate-200 pb-3">
        <span className="text-sm font-medium text-slate-500">__AreaTitle__</span>
        <Select
          label="Period"
          options={PERIODS}
          value={query.get('period') ?? 'month'}
          onChange={(period) => setQuery({ period })}
          agent={{ id: '__area__.period', description: 'The period that the figures cover', effect: 'view' }}
        />
      </div>
      <Outlet />
    </div>
  );
}
