import type { Page } from "../support/client.js";

export const MINT = "mint";

/**
 * Items do not stack, so a second payment shows only once the first is spent. Here the one coin
 * buys a receipt, and a door opens to anyone who holds both.
 */
export function mintText(edition: number): string {
  return `# The Mint

## Yard

This is edition ${edition}.

- [Work](#press)
- [Spend the coin](#shop)
- [Be paid twice](#vault)

## Press

The press thumps.

- [Go back](#yard)

## Shop
requires: coin
adds: receipt
removes: coin

You get a receipt.

- [Go back](#yard)

## Vault
requires: coin, receipt
ending: win

Nobody should be here.

## Quest: Wages
objective: visit Press | Work the press
reward: coin
`;
}

export function showsSecondPayment(page: Page): boolean {
  return page.buttons().includes("be-paid-twice");
}
