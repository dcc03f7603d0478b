"""The expert's insides, which need NumPy. Import them only once there is something to judge."""

import os

# The matrices are small, so more threads would only spin on cores that others are waiting for.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
