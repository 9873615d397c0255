import { Dialog } from '@nursery/ui';
import { useEffect, useState } from 'react';
import { Notice, SaveButton } from '@/components';
import { useMutation } from '@/lib/http';
import { create__Thing__ } from '../api';
import type { __Thing__Draft } from '../types';
import { __Thing__Fields } from './__Thing__Fields';

const EMPTY: __Thing__Draft = { name: '', priority: 'normal', visible: true };

interface New__Thing__DialogProps {
  open: boolean;
  onClose: () => void;
  onCreated: () => void;
}

export const New__Thing__Dialog = ({ open, onClose, onCreated }: New__Thing__DialogProps) => {
  const [draft, setDraft] = useState(EMPTY);
  const creation = useMutation(create__Thing__, () => {
    onCreated();
    onClose();
  });

  useEffect(() => {
    if (open) setDraft(EMPTY);
  }, [open]);

  return (
    <Dialog
      title="New __words__"
      open={open}
      onClose={onClose}
      agent={{ id: '__slug__.new.dialog', description: 'Leaves without adding a __words__' }}
    >
      <Notice>A new __words__ starts as a draft. You can set the rest once it exists.</Notice>
      <__Thing__Fields draft={draft} onChange={setDraft} />
      <SaveButton
        busy={creation.busy}
        dirty={draft.name.trim() !== ''}
        onSave={() => creation.run(draft)}
        agent={{
          id: '__slug__.new.save',
          description: 'Adds the __words__ as a draft',
          effect: { kind: 'mutate', operation: 'create__Thing__' },
        }}
      />
    </Dialog>
  );
};
