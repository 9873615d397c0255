import { Button, Dialog, NumberField, TextField } from '@nursery/ui';
import { useState } from 'react';
import { createPlant } from '@/api/client';

interface AddPlantDialogProps {
  open: boolean;
  onClose: () => void;
  onAdded: () => void;
}

export function AddPlantDialog({ open, onClose, onAdded }: AddPlantDialogProps) {
  const [name, setName] = useState('');
  const [price, setPrice] = useState(5);
  const [busy, setBusy] = useState(false);

  async function create() {
    setBusy(true);
    await createPlant({ name, price }).finally(() => setBusy(false));
    onAdded();
    onClose();
  }

  return (
    <Dialog
      title="New plant"
      open={open}
      onClose={onClose}
      agent={{ id: 'plants.new.dialog', description: 'Leaves without adding the plant' }}
    >
      <TextField
        label="Name"
        placeholder="Lavandula angustifolia"
        maxLength={60}
        value={name}
        onChange={setName}
        agent={{ id: 'plants.new.name', description: 'The name printed on the label', effect: 'edit' }}
      />
      <NumberField
        label="Price"
        unit="EUR"
        min={0}
        step={0.5}
        value={price}
        onChange={setPrice}
        agent={{ id: 'plants.new.price', description: 'The price of one pot', effect: 'edit' }}
      />
      <Button
        tone="primary"
        disabled={busy || !name}
        onClick={create}
        agent={{
          id: 'plants.new.create',
          description: 'Adds the plant, with no stock yet',
          effect: { kind: 'mutate', operation: 'createPlant' },
        }}
      >
        {busy ? 'Creating…' : 'Create'}
      </Button>
    </Dialog>
  );
}
