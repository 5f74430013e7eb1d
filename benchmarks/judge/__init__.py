"""How well a model judges from what adrscout gives it."""
