package parallel

import (
	"context"
	"errors"
	"strconv"
	"testing"
)

func TestTheEarliestErrorCancelsTheRest(t *testing.T) {
	endless := func(yield func(int) bool) {
		i := 0
		for yield(i) {
			i++
		}
	}
	accepted := 0
	laterFailed := make(chan struct{})
	err := InOrder(t.Context(), 4, endless, func(ctx context.Context, i int) (int, error) {
		switch {
		case i < 5:
			return i, nil
		case i == 5:
			<-laterFailed
		case i == 6:
			defer close(laterFailed)
		default:
			<-ctx.Done()
		}
		return 0, errors.New(strconv.Itoa(i))
	}, func(int, int) error {
		accepted++
		return nil
	})
	if err == nil || err.Error() != "5" || accepted != 5 {
		t.Errorf("the error is %v, after %d results", err, accepted)
	}
}
