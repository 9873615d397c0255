import { BedPlanner } from '@nursery/bed-planner';
import { request } from '@/lib/http';

export function Component() {
  return <BedPlanner onSave={(plantings) => request('PUT', '/beds', plantings)} />;
}
