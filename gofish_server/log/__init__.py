"""Events, the match that they fold into, and the proofs about them. Pure: no I/O, no clock."""
