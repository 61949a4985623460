package io.antigen.runtime.traffic;

/** Lets nothing through. */
public record Closed() implements Switchboard {
  @Override
  public int lane() {
    return SHARED_LANE;
  }

  @Override
  public Routing route(int lane, Request request) {
    return new Routing.HangUp();
  }

  @Override
  public boolean isReal(Url origin) {
    return false;
  }

  @Override
  public boolean connects(int lane, boolean reachable) {
    return false;
  }

  @Override
  public boolean allows(int lane, Unrecorded traffic) {
    return traffic.why() == Unrecorded.Why.OWN_SOCKET;
  }
}
