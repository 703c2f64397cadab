"""`kit tournament`: the class's Pong AIs play a round robin, or groups and a final."""
