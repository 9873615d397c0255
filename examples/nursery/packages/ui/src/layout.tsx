import { useAgentFacts } from '@ouispec/bindings/react';
import { Fragment, type ReactNode } from 'react';
import type { Binding } from './binding';

export function PageHeader({ title, subtitle }: { title: string; subtitle?: string }) {
  return (
    <hgroup>
      <h1>{title}</h1>
      {subtitle && <p>{subtitle}</p>}
    </hgroup>
  );
}

export function Stack({ row = false, children }: { row?: boolean; children: ReactNode }) {
  return <div style={{ display: 'flex', flexDirection: row ? 'row' : 'column', gap: 12 }}>{children}</div>;
}

interface FactsProps {
  title: string;
  items: readonly { label: string; value: string | number | undefined }[];
  agent?: Binding;
}

export function Facts({ title, items, agent }: FactsProps) {
  useAgentFacts(agent, title, Object.fromEntries(items.map(({ label, value }) => [label, value])));
  return (
    <dl aria-label={title}>
      {items.map(({ label, value }) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value ?? '…'}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
