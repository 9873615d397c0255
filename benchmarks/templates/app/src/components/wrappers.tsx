import { type Binding, Button, Dialog, TextField } from '@nursery/ui';
import type { ReactNode } from 'react';

interface SearchBoxProps {
  of: string;
  value: string;
  onChange: (value: string) => void;
  agent: Binding;
}

export const SearchBox = ({ of, ...rest }: SearchBoxProps) => (
  <div className="relative max-w-sm flex-1">
    <TextField type="search" label={`Search ${of}`} maxLength={120} {...rest} />
  </div>
);

interface SaveButtonProps {
  busy: boolean;
  dirty?: boolean;
  onSave: () => void;
  agent: Binding;
}

export function SaveButton({ busy, dirty = true, onSave, agent }: SaveButtonProps) {
  return (
    <footer className="flex justify-end border-t border-slate-100 pt-4">
      <Button tone="primary" disabled={busy || !dirty} onClick={onSave} agent={agent}>
        {busy ? 'Saving…' : 'Save'}
      </Button>
    </footer>
  );
}

interface ConfirmDialogProps {
  title: string;
  open: boolean;
  onConfirm: () => void;
  onCancel: () => void;
  children: ReactNode;
  agent: { cancel: Binding; confirm: Binding };
}

export function ConfirmDialog({ title, open, onConfirm, onCancel, children, agent }: ConfirmDialogProps) {
  return (
    <Dialog title={title} open={open} onClose={onCancel} agent={agent.cancel}>
      <p className="py-4 text-sm text-slate-600">{children}</p>
      <Button tone="danger" onClick={onConfirm} agent={agent.confirm}>
        Confirm
      </Button>
    </Dialog>
  );
}
