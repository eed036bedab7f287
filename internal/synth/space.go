package synth

// Lengths are in pairs of frames. Those of the reverb are prime, so that its echoes never line up.
const (
	echoDelay = 3 * eighthBlocks / 2 * blockFrames / 2 // a dotted eighth

	diffuser0, diffuser1       = 113, 337
	wall0, wall1, wall2, wall3 = 887, 1201, 1549, 1931

	echoRing, diffuserRing, wallRing = 1 << 15, 1 << 9, 1 << 11
)

const (
	echoLevel    = 0.3
	echoFeedback = 0.3
	echoTreble   = 0.4 // dulls what is over about 1.3 kHz, so that a burst does not slap back
	diffusion    = 0.62
	reflection   = 0.87 // with walls this far apart, the tail lasts about 4 s
	reverbLevel  = 0.24
	brightness   = 0.62 // of each reflection; 1 would keep all of the treble
	rumble       = 0.08 // takes out what is under about 200 Hz, which would only be mud

	// hush keeps a dying tail from reaching the subnormal numbers, which are very slow on some processors.
	hush = 1e-12
)

// space is the night air: an echo that answers from left and right, and a reverb of four delay lines that feed each other.
type space struct {
	now         uint32
	low, mellow float32
	dull        [2]float32
	left, right [5]float32 // the last outputs, oldest first
	echo        [echoRing]float32
	diffusers   [2][diffuserRing]float32
	walls       [4][wallRing]float32
}

// answer replaces a block of the last chunk with the echo and reverb of it, ready for the next chunk's voices.
// Running a chunk behind lets effects be added to a chunk late, and is heard as the distance to the nearest wall.
func (s *space) answer(b *block) {
	now, low, mellow, dull0, dull1 := s.now, s.low, s.mellow, s.dull[0], s.dull[1]
	l0, l1, l2, l3, l4 := s.left[0], s.left[1], s.left[2], s.left[3], s.left[4]
	r0, r1, r2, r3, r4 := s.right[0], s.right[1], s.right[2], s.right[3], s.right[4]
	for i := range b {
		p := &b[i]
		now++
		low += (p.send + hush - low) * rumble
		in := p.send - low + hush

		near, far := s.echo[(now-echoDelay)%echoRing], s.echo[(now-2*echoDelay)%echoRing]
		mellow += (in + far*echoFeedback - mellow) * echoTreble
		s.echo[now%echoRing] = mellow

		in = diffuse(&s.diffusers[0], now, diffuser0, in+near*echoLevel)
		in = diffuse(&s.diffusers[1], now, diffuser1, in)

		dull0 += (s.walls[0][(now-wall0)%wallRing] - dull0) * brightness
		dull1 += (s.walls[1][(now-wall1)%wallRing] - dull1) * brightness
		w2, w3 := s.walls[2][(now-wall2)%wallRing], s.walls[3][(now-wall3)%wallRing]
		sum0, difference0, sum1, difference1 := dull0+w2, dull0-w2, dull1+w3, dull1-w3
		s.walls[0][now%wallRing] = (sum0+sum1)*(reflection/2) + in
		s.walls[1][now%wallRing] = (difference0+difference1)*(reflection/2) - in
		s.walls[2][now%wallRing] = (sum0-sum1)*(reflection/2) + in
		s.walls[3][now%wallRing] = (difference0-difference1)*(reflection/2) + in

		l5 := difference0*reverbLevel + near*echoLevel
		r5 := sum1*reverbLevel + far*(echoLevel*0.7)
		p.left0, p.left1 = l2, midway(l0, l1, l2, l3, l4, l5)
		p.right0, p.right1 = r2, midway(r0, r1, r2, r3, r4, r5)
		p.send = 0
		l0, l1, l2, l3, l4 = l1, l2, l3, l4, l5
		r0, r1, r2, r3, r4 = r1, r2, r3, r4, r5
	}
	s.now, s.low, s.mellow, s.dull = now, low, mellow, [2]float32{dull0, dull1}
	s.left, s.right = [5]float32{l0, l1, l2, l3, l4}, [5]float32{r0, r1, r2, r3, r4}
}

// diffuse is an all-pass filter, which smears a sharp sound without colouring it.
func diffuse(ring *[diffuserRing]float32, now, delay uint32, in float32) float32 {
	delayed := ring[(now-delay)%diffuserRing]
	in += delayed * diffusion
	ring[now%diffuserRing] = in
	return delayed - in*diffusion
}

// midway is the sample between c and d. The weights keep the images of notes under 3.5 kHz about 55 dB down.
func midway(a, b, c, d, e, f float32) float32 { return (c+d)*0.598 - (b+e)*0.1185 + (a+f)*0.0205 }
