import { Button, Facts, PageHeader, Stack } from '@nursery/ui';
import { useAgentFacts } from '@ouispec/bindings/react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { getStock, listOrders, recountStock } from '@/api/client';
import type { Season } from '@/api/types';
import { useResource } from '@/api/useResource';
import { SeasonPicker } from '@/components';

export function OverviewPage() {
  const navigate = useNavigate();
  const [season, setSeason] = useState<Season>('spring');
  const { data: stock, reload } = useResource(() => getStock(season), [season]);
  const { data: orders } = useResource(listOrders);
  const waiting = orders?.filter((order) => order.status === 'open').length;

  useAgentFacts({ id: 'overview.workload', description: 'How many orders wait to be shipped' }, 'Workload', {
    'Open orders': waiting,
  });

  return (
    <Stack>
      <PageHeader title="Overview" subtitle="Stock totals and waiting orders." />
      <SeasonPicker value={season} onChange={setSeason} />
      <Facts
        title="Stock"
        items={[
          { label: 'Varieties', value: stock?.varieties },
          { label: 'Pots', value: stock?.pots },
          { label: 'Sold out', value: stock?.soldOut },
        ]}
        agent={{ id: 'overview.stock', description: "The chosen season's stock totals" }}
      />
      <Button
        onClick={() => recountStock().then(reload)}
        agent={{
          id: 'overview.recount',
          description: 'Rebuilds the totals from deliveries and sales',
          effect: { kind: 'job', estimatedDuration: 'about a minute', timeoutMs: 180_000 },
        }}
      >
        Recount stock
      </Button>
      <p>{waiting} orders are waiting.</p>
      <Button onClick={() => navigate('/orders')} agent={{ id: 'overview.orders', description: 'Shows the orders' }}>
        Go to orders
      </Button>
    </Stack>
  );
}
