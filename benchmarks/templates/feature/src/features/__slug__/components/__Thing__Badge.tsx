import { memo } from 'react';
import { classes } from '@/lib/format';
import type { __Thing__Status } from '../types';

const LOOKS: Record<__Thing__Status, { label: string; colours: string; hint: string }> = {
  draft: { label: 'Draft', colours: 'bg-slate-100 text-slate-700', hint: 'Only its author can see it' },
  active: { label: 'Active', colours: 'bg-green-100 text-green-800', hint: 'In use' },
  paused: { label: 'Paused', colours: 'bg-amber-100 text-amber-800', hint: 'Kept, but not in use' },
  archived: { label: 'Archived', colours: 'bg-slate-200 text-slate-500', hint: 'Read-only' },
};

interface __Thing__BadgeProps {
  status: __Thing__Status;
  compact?: boolean;
}

export const __Thing__Badge = memo(function __Thing__Badge({ status, compact = false }: __Thing__BadgeProps) {
  const { label, colours, hint } = LOOKS[status];
  return (
    <span title={hint} className={classes('inline-flex items-center gap-1 rounded-full px-2 text-xs', colours)}>
      <svg viewBox="0 0 8 8" width={8} height={8} aria-hidden="true">
        <circle cx={4} cy={4} r={3} fill="currentColor" />
      </svg>
      {compact ? <span className="sr-only">{label}</span> : label}
    </span>
  );
});
