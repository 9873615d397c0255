import { boundControl } from '@ouispec/bindings/react';
import type { ReactNode } from 'react';
import { holdsValue, type Option } from './fields';

interface TabsProps<Value> {
  label: string;
  tabs: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export const Tabs = boundControl(
  <Value extends string>({ label, tabs, value, onChange }: TabsProps<Value>) => (
    <div role="tablist" aria-label={label}>
      {tabs.map((tab) => (
        <button key={tab.value} role="tab" aria-selected={tab.value === value} onClick={() => onChange(tab.value)}>
          {tab.label}
        </button>
      ))}
    </div>
  ),
  'Tabs',
  { ...holdsValue, kind: 'tabs', options: { prop: 'tabs', value: 'value', title: 'label' } },
);

interface DialogProps {
  title: string;
  open: boolean;
  onClose: () => void;
  children: ReactNode;
}

export const Dialog = boundControl(
  ({ title, open, onClose, children }: DialogProps) =>
    open && (
      <dialog ref={(dialog) => dialog?.showModal()} aria-label={title} onClose={onClose}>
        <header>
          <h2>{title}</h2>
          <button aria-label="Close" onClick={onClose}>
            ×
          </button>
        </header>
        {children}
      </dialog>
    ),
  'Dialog',
  { kind: 'dialog', callbacks: ['onClose'], controlled: 'open', titleProps: ['title'] },
);
