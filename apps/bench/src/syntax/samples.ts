import { joinLines, loadSource, soundSlice } from '../source.ts'

interface Template {
  extension: string
  head?: string
  /** Repeated, with a number for each `N`. */
  unit: string
  tail?: string
}

const TEMPLATES: Record<string, Template> = {
  Python: {
    extension: 'py',
    unit: `
def totalN(orders, limit=None):
    """Sums the orders that are still open."""
    total = 0
    for order in orders:
        # A closed order was already counted.
        if order.state != "open":
            continue
        total += price_of(order, tax=True)
    return total`,
  },
  Rust: {
    extension: 'rs',
    unit: `
/// Sums the orders that are still open.
pub fn totalN(orders: &[Order]) -> Result<u64> {
    let mut total = 0;
    for order in orders {
        if order.state == State::Open {
            total += price_of(order)?;
        }
    }
    Ok(total)
}`,
  },
  Go: {
    extension: 'go',
    head: 'package orders',
    unit: `
// TotalN sums the orders that are still open.
func TotalN(orders []Order) (int, error) {
\ttotal := 0
\tfor _, order := range orders {
\t\tif order.State == "open" {
\t\t\ttotal += priceOf(order, true)
\t\t}
\t}
\treturn total, nil
}`,
  },
  Java: {
    extension: 'java',
    head: 'class Orders {',
    unit: `
  /** Sums the orders that are still open. */
  public int totalN(List<Order> orders) {
    int total = 0;
    for (Order order : orders) {
      if (order.state().equals("open")) {
        total += priceOf(order, true);
      }
    }
    return total;
  }`,
    tail: '}',
  },
  C: {
    extension: 'c',
    unit: `
/* Sums the orders that are still open. */
int totalN(const order_t *orders, int count) {
  int total = 0;
  for (int i = 0; i < count; i++) {
    total += price_of(&orders[i], "open");
  }
  return total;
}`,
  },
  Ruby: {
    extension: 'rb',
    unit: `
# Sums the orders that are still open.
def totalN(orders)
  orders.sum do |order|
    next 0 unless order.state == :open
    price_of(order, tax: true)
  end
end`,
  },
  PHP: {
    extension: 'php',
    head: '<?php',
    unit: `
/** Sums the orders that are still open. */
function totalN(array $orders): int {
    $total = 0;
    foreach ($orders as $order) {
        $total += priceOf($order, 'open');
    }
    return $total;
}`,
  },
  Shell: {
    extension: 'sh',
    unit: `
# Sums the orders that are still open.
totalN() {
  local total=0
  for order in "$@"; do
    total=$((total + $(price_of "$order" open)))
  done
  echo "$total"
}`,
  },
  JSON: {
    extension: 'json',
    head: '{',
    unit: '  "orderN": {\n    "state": "open",\n    "prices": [1, 2.5]\n  },',
    tail: '  "last": null\n}',
  },
  YAML: { extension: 'yaml', unit: 'orderN:\n  state: open # until paid\n  prices:\n    - 2.5' },
  TOML: { extension: 'toml', unit: '[orderN]\nstate = "open" # until paid\nprices = [1, 2.5]\n' },
}

export interface SyntaxSample {
  language: string
  path: string
  /** A sound file of about this many lines. */
  textOf(this: void, lines: number): string
}

const repeated = ({ head = '', unit, tail = '' }: Template, lines: number): string => {
  const count = Math.round(lines / unit.split('\n').length)
  return joinLines([head, ...Array.from({ length: count }, (_, index) => unit.replace('N', `${index}`)), tail])
}

export const SAMPLES: SyntaxSample[] = [
  { language: 'JavaScript', path: 'sample.js', textOf: (lines) => joinLines(soundSlice(loadSource(), lines)) },
  ...Object.entries(TEMPLATES).map(([language, template]) => ({
    language,
    path: `sample.${template.extension}`,
    textOf: (lines: number) => repeated(template, lines),
  })),
]
