/** The small project that every demo works on. */
export const SHOP = {
  'src/cart.ts': `import type { Item } from './items.ts'

const SHIPPING = 5

export function subtotal(items: Item[]): number {
  return items.reduce((sum, item) => sum + item.price * item.count, 0)
}

export function calcTotal(items: Item[], discount = 0): number {
  const goods = subtotal(items) - discount
  if (goods < 0) throw new RangeError('The discount is too large')
  return goods + SHIPPING
}

export function formatPrice(amount: number): string {
  return \`€\${amount.toFixed(2)}\`
}
`,
  'src/routes.ts': `import { calcTotal, formatPrice } from './cart.ts'
import { bank, orders, type Request, requireAdmin, requireUser } from './server.ts'

export async function listOrders(request: Request) {
  const user = requireUser(request)
  const found = await orders.findAll({ user })
  return found.map(({ id, price }) => ({ id, price: formatPrice(price) }))
}

export async function createOrder(request: Request) {
  const user = requireUser(request)
  const { items, discount } = request.body
  const price = calcTotal(items, discount)
  await bank.charge(user, price)
  return orders.add({ user, items, price })
}

export async function refundOrder(request: Request) {
  const order = await orders.find(request.params.id)
  if (!order) throw new RangeError('There is no such order')
  if (order.isRefunded) return order
  requireAdmin(request)
  await bank.pay(order.user, order.price)
  return orders.update(order, { isRefunded: true })
}
`,
  'NOTES.md': '# Notes\n\nShipping is a flat 5.\n',
}
