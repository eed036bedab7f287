package league

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Estimate is a figure, and the half-width of its 95% confidence interval. One seed gives no interval, and a margin of 0.
type Estimate struct{ Value, Margin float64 }

// Above reports whether e is greater than f, with intervals that do not overlap.
func (e Estimate) Above(f Estimate) bool { return e.Value-e.Margin > f.Value+f.Margin }

func (e Estimate) String() string {
	decimals := 2
	if e.Value >= 20 {
		decimals = 0
	}
	return fmt.Sprintf("%.*f ± %.*f", decimals, e.Value, decimals, e.Margin)
}

// ratio estimates the quotient of two sums over games. The interval comes from how whole games differ,
// because the lives within one arena are not independent.
func ratio[T any](games []T, parts func(*T) (above, below float64)) Estimate {
	var sumAbove, sumBelow float64
	for i := range games {
		above, below := parts(&games[i])
		sumAbove, sumBelow = sumAbove+above, sumBelow+below
	}
	if sumBelow == 0 {
		return Estimate{}
	}
	e, n := Estimate{Value: sumAbove / sumBelow}, float64(len(games))
	if n == 1 {
		return e
	}
	var squares float64
	for i := range games {
		above, below := parts(&games[i])
		residual := above - e.Value*below
		squares += residual * residual
	}
	e.Margin = studentT(n-1) * math.Sqrt(squares*n/(n-1)) / sumBelow
	return e
}

func mean[T any](games []T, value func(*T) float64) Estimate {
	return ratio(games, func(g *T) (float64, float64) { return value(g), 1 })
}

// studentT returns how many standard errors hold 95% of Student's distribution.
func studentT(degrees float64) float64 {
	x := mathext.InvRegIncBeta(degrees/2, 0.5, 0.05)
	return math.Sqrt(degrees * (1 - x) / x)
}
