import { forwardRef, type HTMLAttributes, memo, type ReactNode } from 'react';
import { classes } from '@/lib/format';

interface PanelProps extends HTMLAttributes<HTMLElement> {
  heading: string;
  aside?: ReactNode;
  dense?: boolean;
}

export const Panel = forwardRef<HTMLElement, PanelProps>(function Panel(
  { heading, aside, dense = false, className, children },
  ref,
) {
  return (
    <section ref={ref} className={classes('rounded-lg border border-slate-200', dense ? 'p-2' : 'p-6', className)}>
      <header className="mb-4 flex items-baseline justify-between gap-4">
        <h2 className="text-lg font-semibold leading-6">{heading}</h2>
        {aside}
      </header>
      <div className="flex flex-col gap-3">{children}</div>
    </section>
  );
});

export const Skeleton = memo(function Skeleton({ lines = 3 }: { lines?: number }) {
  return (
    <div role="status" aria-label="Loading" className="animate-pulse space-y-2">
      {Array.from({ length: lines }, (_, line) => (
        <div key={line} className="h-4 rounded bg-slate-100" style={{ width: `${100 - (line % 3) * 15}%` }} />
      ))}
    </div>
  );
});

export function Notice({ tone = 'info', children }: { tone?: 'info' | 'error'; children: ReactNode }) {
  return (
    <p role={tone === 'error' ? 'alert' : 'note'} className={classes('rounded p-3', tone === 'error' && 'bg-red-50')}>
      {children}
    </p>
  );
}
