import { NumberField, Rating, Select, Stack } from '@nursery/ui';
import type { Plant } from '@/api/types';

const LIGHT = [
  { value: 'sun', label: 'Full sun' },
  { value: 'part-shade', label: 'Part shade' },
  { value: 'shade', label: 'Shade' },
] as const;

export function CareFields({ plant, onChange }: { plant: Plant; onChange: (plant: Plant) => void }) {
  return (
    <Stack>
      <Select
        label="Light"
        options={LIGHT}
        value={plant.light}
        onChange={(light) => onChange({ ...plant, light })}
        agent={{ id: 'plant.light', description: 'How much sun it needs', effect: 'edit' }}
      />
      <NumberField
        label="Water every"
        unit="days"
        min={1}
        max={30}
        step={1}
        value={plant.wateringDays}
        onChange={(wateringDays) => onChange({ ...plant, wateringDays })}
        agent={{ id: 'plant.watering', description: 'The days between waterings', effect: 'edit' }}
      />
      <Rating
        label="Difficulty"
        value={plant.difficulty}
        onChange={(difficulty) => onChange({ ...plant, difficulty })}
        agent={{ id: 'plant.difficulty', description: 'How hard it is to keep; 1 is easiest', effect: 'edit' }}
      />
    </Stack>
  );
}
