package render

import "runtime"

// reserveStacks spares every frame the growing of a stack. Ebitengine starts a goroutine for each, and Go gives a new
// goroutine the mean stack of those that its last collection saw. So one deep goroutine stays parked, to raise that mean.
func reserveStacks() {
	parked := make(chan struct{})
	go func() {
		var depth [120 << 10]byte // anything much larger would go on the heap
		close(parked)
		<-make(chan struct{})
		runtime.KeepAlive(&depth)
	}()
	<-parked
	runtime.GC()
}
