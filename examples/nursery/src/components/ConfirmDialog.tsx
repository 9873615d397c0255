import { type Binding, Button, Dialog } from '@nursery/ui';
import type { ReactNode } from 'react';

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  open: boolean;
  onConfirm: () => void;
  onCancel: () => void;
  children: ReactNode;
  agent: { cancel: Binding; confirm: Binding };
}

export function ConfirmDialog({ title, confirmLabel, open, onConfirm, onCancel, children, agent }: ConfirmDialogProps) {
  return (
    <Dialog title={title} open={open} onClose={onCancel} agent={agent.cancel}>
      <p>{children}</p>
      <Button tone="danger" onClick={onConfirm} agent={agent.confirm}>
        {confirmLabel}
      </Button>
    </Dialog>
  );
}
