import { Select } from '@nursery/ui';
import type { Season } from '@/api/types';

const SEASONS = [
  { value: 'spring', label: 'Spring' },
  { value: 'summer', label: 'Summer' },
  { value: 'autumn', label: 'Autumn' },
  { value: 'winter', label: 'Winter' },
] as const;

// It holds its own binding, so the pages that render it share one action.
export function SeasonPicker({ value, onChange }: { value: Season; onChange: (season: Season) => void }) {
  return (
    <Select
      label="Season"
      options={SEASONS}
      value={value}
      onChange={onChange}
      agent={{ id: 'season.pick', description: 'Limits the page to plants sold in one season', effect: 'view' }}
    />
  );
}
