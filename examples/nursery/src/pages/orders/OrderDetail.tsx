import { Button, Facts, Stack, Switch } from '@nursery/ui';
import { refundOrder, shipOrder, updateOrderLine } from '@/api/client';
import type { Order } from '@/api/types';

export function OrderDetail({ order, onChanged }: { order: Order; onChanged: () => void }) {
  return (
    <aside>
      <Facts
        title="Order"
        items={[
          { label: 'Customer', value: order.customer },
          { label: 'Total', value: `€${order.total}` },
          { label: 'Status', value: order.status },
        ]}
        agent={{ id: 'orders.facts', description: 'The selected order' }}
      />
      {order.lines.map((line) => (
        <Switch
          key={line.id}
          label={`${line.plant} is packed`}
          value={line.packed}
          onChange={(packed) => updateOrderLine(order.id, line.id, packed).then(onChanged)}
          agent={{
            id: 'orders.packed',
            description: 'Whether a line of the order is in the box',
            effect: { kind: 'mutate', operation: 'updateOrderLine' },
            item: { key: line.id, title: line.plant },
          }}
        />
      ))}
      <Stack row>
        <Button
          tone="primary"
          disabled={order.lines.some((line) => !line.packed)}
          onClick={() => shipOrder(order.id).then(onChanged)}
          agent={{
            id: 'orders.ship',
            description: 'Marks the order as shipped, once every line is packed',
            effect: { kind: 'mutate', operation: 'shipOrder' },
          }}
        >
          Ship
        </Button>
        <Button
          tone="danger"
          onClick={() => refundOrder(order.id).then(onChanged)}
          agent={{
            id: 'orders.refund',
            description: "Pays the order's total back to the customer",
            effect: { kind: 'transaction', operation: 'refundOrder', approvalMinutes: 5 },
          }}
        >
          Refund
        </Button>
      </Stack>
    </aside>
  );
}
