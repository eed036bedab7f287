package synth

import "math"

const (
	ceiling  = 0.85 // leaves room for the peaks that resampling finds between samples
	recovery = 1 / (0.15 * blockRate)
	gateStep = 1.0 / 8 // muting and unmuting take 16 ms
)

// chunk is finished sound: left and right in turn, two frames at a time.
type chunk [chunkBlocks][blockFrames / 2][4]float32

// master is the last stage: a limiter that looks one block ahead, and the gate that mutes.
// It is a plain value, so that a chunk can be finished again from the same start.
type master struct {
	held      block // the block that has been looked at and not yet put out
	heldRoom  float32
	reduction float32 // the limiter's: 0 is none
	gate      float32
}

// finish writes b to out, one block late, and returns the state in which the next chunk starts.
func (m master) finish(out *chunk, b *bus, open bool) master {
	step := float32(-gateStep)
	if open {
		step = gateStep
	}
	current := &m.held
	for i := range b {
		from := (1 - m.reduction) * m.gate
		room := headroom(&b[i])
		m.reduction = max(m.reduction-recovery, 1-min(room, m.heldRoom))
		m.gate = min(max(m.gate+step, 0), 1)
		amplify(&out[i], current, from, (1-m.reduction)*m.gate)
		current, m.heldRoom = &b[i], room
	}
	m.held = *current
	return m
}

// headroom is the greatest gain, up to 1, that keeps b under the ceiling.
func headroom(b *block) float32 {
	peak := ceiling
	for i := range b {
		p := &b[i]
		peak = larger(peak, larger(louder(p.left0, p.right0), louder(p.left1, p.right1)))
	}
	return float32(ceiling / peak)
}

// larger is max without a call or a branch, both of which the built-in costs in WebAssembly.
func larger(a, b float64) float64 { return (a + b + math.Abs(a-b)) * 0.5 }

func louder(a, b float32) float64 { return (math.Abs(float64(a+b)) + math.Abs(float64(a-b))) * 0.5 }

func amplify(out *[blockFrames / 2][4]float32, b *block, gain, target float32) {
	slope := (target - gain) / blockFrames
	for i := range b {
		p, o := &b[i], &out[i]
		o[0], o[1], o[2], o[3] = p.left0*gain, p.right0*gain, p.left1*(gain+slope), p.right1*(gain+slope)
		gain += 2 * slope
	}
}
