"""The document, dice, odds, print blocks and the contract that each game fills. No Qt."""
