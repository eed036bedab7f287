package proto

import (
	"errors"
	"slices"

	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

var (
	errStranger = errors.New("the update is about a snake that the client does not know")
	errStrayed  = errors.New("the client's snakes are not where the server's are")
)

// Replica is a client's copy of a snake in sight.
type Replica struct {
	world.Snake
	view.Identity
	Seat  world.Seat
	Input world.Input // of its last move
}

// Obituary is a Death with its snakes named.
type Obituary struct {
	Death
	Tick           world.Tick
	Victim, Killer Known
}

// Known is a snake that a client has been told of. The zero Life is nobody.
type Known struct {
	Name
	Seat world.Seat
}

// Mirror is all that a client knows, as of the newest tick that it has been told of. It guesses nothing.
type Mirror struct {
	Welcome // whose Tick advances
	Larder

	Snakes []*Replica
	Deaths []Obituary // in the newest tick
	Focus  Known
	Own    bool

	Summary Summary
	Top     []view.Standing

	names  []Name // by seat
	record Record
}

// NewMirror returns a mirror with nothing in sight yet.
func NewMirror(w Welcome) *Mirror { return &Mirror{Welcome: w, names: make([]Name, w.Rules.Seats)} }

// Read applies an update, and calls ticked after each tick in it. After an error the mirror is of no more use.
func (m *Mirror) Read(update []byte, ticked func()) (*Echo, error) {
	return readUpdate(update, &m.record, func() error {
		err := m.apply(&m.record)
		if err == nil {
			ticked()
		}
		return err
	})
}

// Find returns the snake in sight that has this life, or nil.
func (m *Mirror) Find(life uint32) *Replica {
	if i := slices.IndexFunc(m.Snakes, func(s *Replica) bool { return s.Life == life }); i >= 0 {
		return m.Snakes[i]
	}
	return nil
}

func (m *Mirror) apply(r *Record) error {
	m.Tick++
	if !m.move(r.Turns) {
		return errStranger
	}
	m.sow(r.Sown, m.Tick, m.Rules.WiltAfter, true)
	if !m.feed(r.Meals) || !m.bury(r.Deaths) {
		return errStranger
	}
	m.Snakes = slices.DeleteFunc(m.Snakes, func(s *Replica) bool { return slices.Contains(r.Left, s.Seat) })
	if r.Focus != nil {
		if m.Focus, m.Own = m.meet(r.Focus.Who), r.Focus.Own; m.Focus.Life == 0 {
			return errStranger
		}
	}
	m.tidy(r.Sight, m.Tick)
	for _, strip := range r.Revealed {
		m.sow(strip, m.Tick, m.Rules.WiltAfter, false)
	}
	if !m.enter(r.Entered) {
		return errStranger
	}
	return m.summarise(r.Summary)
}

func (m *Mirror) meet(who Who) Known {
	if int(who.Seat) >= len(m.names) {
		return Known{}
	}
	if who.Name != nil {
		m.names[who.Seat] = *who.Name
	}
	return Known{m.names[who.Seat], who.Seat}
}

func (m *Mirror) move(turns []Turn) (ok bool) {
	index := -1
	for _, turn := range turns {
		if index += turn.Skip + 1; index >= len(m.Snakes) {
			return false
		}
		m.Snakes[index].Input = turn.after(m.Snakes[index].Input)
	}
	for _, s := range m.Snakes {
		s.Move(s.Input, &m.Rules)
	}
	return true
}

func (m *Mirror) feed(meals []Meal) (ok bool) {
	for _, meal := range meals {
		if meal.Eater >= len(m.Snakes) {
			return false
		}
		s := m.Snakes[meal.Eater]
		if s.Eat(meal.Kind, &m.Rules); meal.Seen {
			head := SpotOf(s.Head())
			m.take(Spot{head.X + meal.Offset.X, head.Y + meal.Offset.Y}, meal.Kind, s.Life, m.Tick)
		}
	}
	return true
}

func (m *Mirror) bury(deaths []Death) (ok bool) {
	m.Deaths = m.Deaths[:0]
	for _, d := range deaths {
		o := Obituary{Death: d, Tick: m.Tick, Victim: m.meet(d.Victim), Killer: Known{Seat: world.NoSeat}}
		if d.Killer != nil {
			o.Killer = m.meet(*d.Killer)
		}
		if o.Victim.Life == 0 {
			return false
		}
		if victim := m.Find(o.Victim.Life); victim != nil {
			victim.Alive = false
		}
		if killer := m.Find(o.Killer.Life); killer != nil {
			killer.Kills++
		}
		m.Deaths = append(m.Deaths, o)
	}
	return true
}

func (m *Mirror) enter(entries []Entry) (ok bool) {
	for _, e := range entries {
		who := m.meet(e.Who)
		if who.Life == 0 || m.Find(who.Life) != nil {
			return false
		}
		s := &Replica{
			Identity: who.Identity, Seat: who.Seat, Input: e.Input,
			Alive: true, Boosting: e.Input.Boost, Heading: e.Heading, Aim: e.Input.Heading,
			Life: who.Life, Born: e.Born, Peak: e.Peak, Kills: e.Kills,
		}
		s.Lay(e.Body, e.Length, &m.Rules)
		m.Snakes = append(m.Snakes, s)
	}
	return true
}

func (m *Mirror) summarise(summary *Summary) error {
	if summary == nil {
		return nil
	}
	m.Summary, m.Top = *summary, m.Top[:0]
	for i, rung := range summary.Top {
		who := m.meet(rung.Who)
		if who.Life == 0 {
			return errStranger
		}
		m.Top = append(m.Top, view.Standing{
			Identity: who.Identity, Seat: who.Seat, Life: who.Life, Rank: i + 1, Length: world.Length(rung.Length) * world.LengthUnit,
		})
	}
	var check Checksum
	for _, s := range m.Snakes {
		check.Add(&s.Snake)
	}
	if check != summary.Check {
		return errStrayed
	}
	return nil
}
