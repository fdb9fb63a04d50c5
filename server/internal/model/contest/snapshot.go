package contest

import "github.com/gamesd/gamesd/server/internal/model/stored"

// Snapshot returns what Restore needs.
func (c *Contest) Snapshot() *stored.ContestSnapshot {
	return &stored.ContestSnapshot{
		Id: uint64(c.ID), Version: c.Version, Opened: c.Opened, Entrants: c.Entrants, Former: c.former, Deals: c.deals,
		Started: c.Started, Over: c.Over, Stopped: c.Stopped, Live: c.Live, Finished: c.Finished,
		Withdrawn: c.withdrawn, Attendance: c.attendance, Reported: c.reported, Faults: c.faults,
		Unseen: c.unseen, LastResultTime: c.LastResultTime,
		StartTime: c.startTime, TimeUp: c.timeUp, Presence: c.presence, Due: c.dueGames,
	}
}

// Restore returns the contest of a snapshot.
func Restore(s *stored.ContestSnapshot) *Contest {
	c := &Contest{
		ID: ID(s.GetId()), Version: s.GetVersion(), Opened: s.GetOpened(), Entrants: s.GetEntrants(), former: s.GetFormer(), deals: s.GetDeals(),
		Started: s.GetStarted(), Over: s.GetOver(), Stopped: s.GetStopped(), Live: s.GetLive(), Finished: s.GetFinished(),
		withdrawn: s.GetWithdrawn(), attendance: s.GetAttendance(), reported: s.GetReported(), faults: s.GetFaults(),
		unseen: s.GetUnseen(), LastResultTime: s.GetLastResultTime(),
		arenaState: arenaState{s.GetStartTime(), s.GetTimeUp(), s.GetPresence(), s.GetDue()},
	}
	if c.Started {
		c.forfeits = make([]int32, len(c.Entrants))
		for _, game := range c.Finished {
			c.countForfeits(game)
		}
	}
	c.format().recount()
	return c
}
