import { Button, PageHeader, Stack } from '@nursery/ui';
import { useAgentFacts } from '@ouispec/bindings/react';
import { useNavigate } from 'react-router';
import { Panel } from '@/components';
import { formatCount } from '@/lib/format';
import { request, useQuery } from '@/lib/http';

export function HomePage() {
  const navigate = useNavigate();
  const { data, reload } = useQuery<{ open: number; overdue: number }>('/summary');

  useAgentFacts({ id: 'home.workload', description: 'How much work is waiting' }, 'Workload', {
    Open: data?.open,
    Overdue: data?.overdue,
  });

  return (
    <Stack>
      <PageHeader title="Home" subtitle="What needs attention today." />
      <Panel heading="Workload">
        <p className="text-2xl font-semibold">{formatCount(data?.open ?? 0, 'open task')}</p>
        <p className="text-sm text-red-700">{formatCount(data?.overdue ?? 0, 'overdue task')}</p>
      </Panel>
      <Button
        onClick={() => request('POST', '/summary').then(reload)}
        agent={{
          id: 'home.recalculate',
          description: 'Counts the waiting work again',
          effect: { kind: 'job', estimatedDuration: 'about a minute' },
        }}
      >
        Recalculate
      </Button>
      <Button onClick={() => navigate('/planner')} agent={{ id: 'home.plan', description: 'Shows the planner' }}>
        Open the planner
      </Button>
    </Stack>
  );
}
