import gc
gc.disable()
