package io.antigen.runtime.junit;

import com.google.auto.service.AutoService;
import java.util.Optional;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.launcher.PostDiscoveryFilter;

/** Filters nothing. A filter is the only hook that is shown an engine's own descriptors. */
@AutoService(PostDiscoveryFilter.class)
public final class EngineSpotter implements PostDiscoveryFilter {
  private static final ThreadLocal<TestDescriptor> LATEST = new ThreadLocal<>();

  @Override
  public FilterResult apply(TestDescriptor descriptor) {
    if (AntigenListener.isGrading()
        && QuarkusApplication.loaderOf(descriptor.getSource()).isPresent()) {
      descriptor.getParent().filter(TestDescriptor::isRoot).ifPresent(LATEST::set);
    }
    return FilterResult.included(null);
  }

  /** The engine that has Quarkus tests, if this thread has discovered one since it last asked. */
  static Optional<TestDescriptor> take() {
    Optional<TestDescriptor> engine = Optional.ofNullable(LATEST.get());
    LATEST.remove();
    return engine;
  }
}
