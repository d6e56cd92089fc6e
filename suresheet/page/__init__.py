"""A solved sheet as the model that both engines print."""
