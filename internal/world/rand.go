package world

// Rand is a SplitMix64 generator. Its whole state is this number, so it saves as plain data.
type Rand uint64

// Uint64 returns the next 64 bits.
func (r *Rand) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n−1.
func (r *Rand) Below(n int32) int32 { return int32(r.Uint64() >> 32 * uint64(n) >> 32) }

// Percent returns true percent times in a hundred.
func (r *Rand) Percent(percent int32) bool { return r.Below(100) < percent }

// Within returns a point spread evenly over the disc of that radius.
func (r *Rand) Within(radius Dist) Point {
	for {
		p := Point{Dist(r.Below(int32(2*radius+1))) - radius, Dist(r.Below(int32(2*radius+1))) - radius}
		if p.Squared() <= radius.Squared() {
			return p
		}
	}
}
