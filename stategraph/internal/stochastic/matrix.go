package stochastic

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// A matrix is I - P, with the probabilities of P in compressed rows.
type matrix struct {
	offsets, columns []int32
	odds             []float64
}

// A roughSolver sets x to about the solution for b. No proof rests on how near it comes.
type roughSolver func(x, b []float64) error

func (m *matrix) len() int { return len(m.offsets) - 1 }

// newSolver returns a solver that gives up with the first error from check.
func (m *matrix) newSolver(check func() error) roughSolver {
	const mostDense, mostWork = 600, 20_000_000_000 // the one takes a tenth of a second, and the other a few minutes
	if m.len() <= mostDense {
		return m.factorise()
	}
	work := 0
	return func(x, b []float64) error {
		return m.iterate(x, b, func() error {
			if work += len(m.odds); work > mostWork {
				return ErrUnproved
			}
			return check()
		})
	}
}

func (m *matrix) factorise() roughSolver {
	n := m.len()
	dense := mat.NewDense(n, n, nil)
	for i := range n {
		dense.Set(i, i, 1)
		for at := m.offsets[i]; at < m.offsets[i+1]; at++ {
			dense.Set(i, int(m.columns[at]), -m.odds[at])
		}
	}
	var lu mat.LU
	lu.Factorize(dense)
	return func(x, b []float64) error {
		if lu.SolveVecTo(mat.NewVecDense(n, x), false, mat.NewVecDense(n, b)) != nil {
			return ErrUnproved
		}
		return nil
	}
}

// mean returns row i of Px.
func (m *matrix) mean(i int, x []float64) (sum float64) {
	begin, end := m.offsets[i], m.offsets[i+1]
	odds := m.odds[begin:end]
	for k, column := range m.columns[begin:end] {
		sum += odds[k] * x[column]
	}
	return sum
}

// step sets x to a sweep of Gauss and Seidel each way towards the solution for b, and product to the matrix times that.
func (m *matrix) step(x, product, b []float64) {
	clear(x)
	for i := range x {
		x[i] = b[i] + m.mean(i, x)
	}
	for i := len(x) - 1; i >= 0; i-- {
		x[i] = b[i] + m.mean(i, x)
	}
	for i := range x {
		product[i] = x[i] - m.mean(i, x)
	}
}

// iterate is van der Vorst's BiCGSTAB, with step as its preconditioner.
func (m *matrix) iterate(x, b []float64, check func() error) error {
	const reduction, mostSteps = 1e-10, 2000
	vector := func() []float64 { return make([]float64, len(x)) }
	r, shadow, p, v, t, smoothed := vector(), vector(), vector(), vector(), vector(), vector()
	random := rand.New(rand.NewPCG(1, 1)) // the usual shadow, b itself, breaks down when b is sparse
	for i := range shadow {
		shadow[i] = random.Float64()
	}
	clear(x)
	copy(r, b)
	enough, ρ, α, ω := reduction*floats.Norm(b, 2), 1.0, 1.0, 1.0
	advance := func(by float64, product []float64) (goesOn bool) {
		if math.IsNaN(by) || math.IsInf(by, 0) || by == 0 {
			return false
		}
		floats.AddScaled(x, by, smoothed)
		floats.AddScaled(r, -by, product)
		return math.Sqrt(floats.Dot(r, r)) > enough
	}
	for range mostSteps {
		if err := check(); err != nil {
			return err
		}
		before := ρ
		ρ = floats.Dot(shadow, r)
		floats.AddScaled(p, -ω, v)
		floats.AddScaledTo(p, r, ρ/before*α/ω, p)
		m.step(smoothed, v, p)
		if α = ρ / floats.Dot(shadow, v); !advance(α, v) {
			break
		}
		m.step(smoothed, t, r)
		if ω = floats.Dot(t, r) / floats.Dot(t, t); !advance(ω, t) {
			break
		}
	}
	return nil
}
