package com.example.tournaments;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The service's state and rules. It starts with two players and a tournament. */
final class Club {
  record Player(String playerNIF, String name, String email) {}

  record Tournament(int tournamentId, String name, int capacity) {}

  record Enrollment(String playerNIF) {}

  /** A request that is turned down. */
  static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;
    final int status;

    Refusal(int status, String message) {
      super(message);
      this.status = status;
    }
  }

  private final Set<Bug> bugs;
  private final Map<String, Player> players = new LinkedHashMap<>();
  private final Map<Integer, Tournament> tournaments = new LinkedHashMap<>();
  private final Map<Integer, List<Enrollment>> enrollments = new LinkedHashMap<>();
  private int lastId;

  Club(Set<Bug> bugs) {
    this.bugs = bugs;
    players.put("100000001", new Player("100000001", "White", "white@example.com"));
    players.put("100000002", new Player("100000002", "Black", "black@example.com"));
    enroll(add(new Tournament(0, "Winter Open", 4)).tournamentId(), new Enrollment("100000001"));
  }

  private static void require(boolean condition, int status, String message) {
    if (!condition) {
      throw new Refusal(status, message);
    }
  }

  private static <T> T found(@Nullable T value, String what) {
    if (value == null) {
      throw new Refusal(404, "No such " + what);
    }
    return value;
  }

  List<Player> players() {
    return List.copyOf(players.values());
  }

  Player player(String nif) {
    return found(players.get(nif), "player");
  }

  Player add(Player player) {
    require(player.playerNIF().matches("[12]\\d{8}"), 400, "That is no NIF");
    require(
        !players.containsKey(player.playerNIF()) || bugs.contains(Bug.DUPLICATE_PLAYER_ACCEPTED),
        409,
        "That NIF is taken");
    if (!bugs.contains(Bug.PLAYER_NOT_STORED)) {
      players.put(player.playerNIF(), player);
    }
    return player;
  }

  Player update(String nif, Player changed) {
    Player old = player(nif);
    require(nif.equals(changed.playerNIF()), 400, "A NIF cannot change");
    players.put(
        nif,
        bugs.contains(Bug.EMAIL_UPDATE_LOST)
            ? new Player(nif, changed.name(), old.email())
            : changed);
    return changed;
  }

  @Nullable Player removePlayer(String nif) {
    Player player = player(nif);
    String removed =
        bugs.contains(Bug.WRONG_PLAYER_DELETED)
            ? players().get(players.size() - 1).playerNIF()
            : nif;
    players.remove(removed);
    if (!bugs.contains(Bug.DANGLING_ENROLLMENT)) {
      enrollments.values().forEach(list -> list.removeAll(List.of(new Enrollment(removed))));
    }
    return bugs.contains(Bug.DELETE_RETURNS_NULL) ? null : player;
  }

  List<Tournament> tournaments() {
    return List.copyOf(tournaments.values());
  }

  Tournament tournament(int id) {
    return found(tournaments.get(id), "tournament");
  }

  Object capacity(int id) {
    int capacity = tournament(id).capacity();
    return bugs.contains(Bug.CAPACITY_SENT_AS_TEXT) ? String.valueOf(capacity) : capacity;
  }

  Tournament add(Tournament draft) {
    Tournament tournament = store(++lastId, draft);
    enrollments.put(lastId, new ArrayList<>());
    return tournament;
  }

  Tournament update(int id, Tournament changed) {
    require(
        changed.capacity() >= enrollments(id).size()
            || bugs.contains(Bug.CAPACITY_LOWERED_BELOW_ENROLLMENTS),
        409,
        "More players than that are enrolled");
    return store(id, changed);
  }

  private Tournament store(int id, Tournament draft) {
    require(draft.capacity() > 0, 400, "A tournament needs room for a player");
    tournaments.put(id, new Tournament(id, draft.name(), draft.capacity()));
    return tournament(id);
  }

  Tournament removeTournament(int id) {
    Tournament tournament = tournament(id);
    boolean isFull = enrollments(id).size() >= tournament.capacity();
    require(
        !(isFull && bugs.contains(Bug.FULL_TOURNAMENT_CRASHES_DELETE)), 500, "Index out of bounds");
    tournaments.remove(id);
    enrollments.remove(id);
    return tournament;
  }

  List<Enrollment> enrollments(int id) {
    return found(enrollments.get(id), "tournament");
  }

  Enrollment enrollment(int id, String nif) {
    require(enrollments(id).contains(new Enrollment(nif)), 404, "No such enrollment");
    return new Enrollment(nif);
  }

  Enrollment enroll(int id, Enrollment enrollment) {
    List<Enrollment> enrolled = enrollments(id);
    require(players.containsKey(enrollment.playerNIF()), 404, "No such player");
    require(
        !enrolled.contains(enrollment) || bugs.contains(Bug.ENROLLED_TWICE),
        409,
        "Already enrolled");
    int room = tournament(id).capacity() + (bugs.contains(Bug.CAPACITY_OFF_BY_ONE) ? 1 : 0);
    require(enrolled.size() < room, 409, "The tournament is full");
    enrolled.add(enrollment);
    return enrollment;
  }

  Enrollment withdraw(int id, String nif) {
    Enrollment enrollment = enrollment(id, nif);
    enrollments(id)
        .removeIf(
            each -> each.equals(enrollment) || bugs.contains(Bug.WITHDRAWAL_REMOVES_EVERYONE));
    return enrollment;
  }
}
