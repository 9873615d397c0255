import { BedPlanner } from '@nursery/bed-planner';
import { PageHeader } from '@nursery/ui';
import { saveBed } from '@/api/client';

export default function PlannerPage() {
  return (
    <>
      <PageHeader title="Planner" subtitle="The layout of the display bed." />
      <BedPlanner onSave={saveBed} />
    </>
  );
}
