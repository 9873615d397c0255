import { PageHeader, PickList, Stack } from '@nursery/ui';
import { useState } from 'react';
import { listOrders } from '@/api/client';
import { useResource } from '@/api/useResource';
import { SearchBox } from '@/components';
import { OrderDetail } from './OrderDetail';

export function OrdersPage() {
  const [search, setSearch] = useState('');
  const [selectedId, setSelectedId] = useState<string | null>(null);
  const { data: orders = [], reload } = useResource(listOrders);

  return (
    <Stack>
      <PageHeader title="Orders" subtitle="Pack, ship and refund customers' orders." />
      <SearchBox
        of="orders"
        value={search}
        onChange={setSearch}
        agent={{ id: 'orders.search', description: "Filters the orders by the customer's name", effect: 'view' }}
      />
      <PickList
        label="Orders"
        rows={orders.filter((order) => order.customer.toLowerCase().includes(search.toLowerCase()))}
        titleOf={(order) => `${order.id}, ${order.customer}`}
        onPick={(order) => setSelectedId(order.id)}
        agent={{ id: 'orders.select', title: 'Select an order', description: 'Shows its detail', effect: 'selection' }}
      />
      {selectedId && <OrderDetail order={orders.find((order) => order.id === selectedId)!} onChanged={reload} />}
    </Stack>
  );
}
