# Before any test imports NumPy, so that it keeps to one thread as it does in the product.
import gofish_server.bots.learned  # noqa: F401
