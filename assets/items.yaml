# One-use items.
- {name: second wind, price: 400, text: Draw two cards., do: [draw 2]}
