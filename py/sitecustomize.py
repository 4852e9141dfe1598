import gc

gc.disable()
