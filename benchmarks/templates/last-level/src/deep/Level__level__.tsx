import { Button } from '@nursery/ui';

export default function Level__level__({ label, trail }: { label: string; trail: string }) {
  return (
    <Button onClick={() => window.open(trail)} agent={{ id: 'deep.expand', description: 'Expands the tree' }}>
      {label}
    </Button>
  );
}
