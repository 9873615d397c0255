import type { Planting } from '@nursery/bed-planner';
import type { Order, Plant, Season, Settings, Stock } from './types';

async function send<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  const response = await fetch(`/api${path}`, { method, body: body instanceof File ? body : JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path} failed with ${response.status}`);
  return response.json();
}

export const getSession = () => send<{ name: string } | null>('GET', '/session');
export const signIn = (credentials: object) => send('POST', '/session', credentials);
export const signOut = () => send('DELETE', '/session');

export const getStock = (season: Season) => send<Stock>('GET', `/stock?season=${season}`);
export const recountStock = () => send('POST', '/stock/recounts');

export const listPlants = (season: Season) => send<Plant[]>('GET', `/plants?season=${season}`);
export const getPlant = (id: string) => send<Plant>('GET', `/plants/${id}`);
export const createPlant = (plant: Pick<Plant, 'name' | 'price'>) => send('POST', '/plants', plant);
export const updatePlant = (plant: Plant) => send('PUT', `/plants/${plant.id}`, plant);
export const deletePlant = (id: string) => send('DELETE', `/plants/${id}`);
export const uploadPlantPhoto = (id: string, photo: File) => send('PUT', `/plants/${id}/photo`, photo);

export const listOrders = () => send<Order[]>('GET', '/orders');
export const updateOrderLine = (orderId: string, lineId: string, packed: boolean) =>
  send('PATCH', `/orders/${orderId}/lines/${lineId}`, { packed });
export const shipOrder = (id: string) => send('POST', `/orders/${id}/shipment`);
export const refundOrder = (id: string) => send('POST', `/orders/${id}/refund`);

export const saveBed = (plantings: Planting[]) => send('PUT', '/beds/display', plantings);

export const getSettings = () => send<Settings>('GET', '/settings');
export const updateSettings = (settings: Settings) => send('PUT', '/settings', settings);
