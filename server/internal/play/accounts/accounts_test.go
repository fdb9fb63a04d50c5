package accounts

import (
	"testing"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func TestAChangeThatLosesToADeletionStoresNothing(t *testing.T) {
	st, log := fixture.OpenState(t, disk.OS)
	s := &Service{State: st, Log: log, Logger: fixture.Quiet}
	_, _, err := s.Register(t.Context(), Registration{Name: "ana", Admit: func(bool) error { return nil }})
	fixture.WantError(t, err, nil)
	_, err = s.update(t.Context(), "ana", func(r *stored.Player) error {
		r.LaterNames = []string{"eve"}
		return s.Delete(t.Context(), "ana", func() error { return nil })
	})
	fixture.WantError(t, err, errDeleted)
	fixture.Want(t, "records", st.Players.ByID("ana").Version, 2)
}
