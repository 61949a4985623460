package io.antigen.runtime.wire;

import com.github.tomakehurst.wiremock.standalone.MappingsSource;
import com.github.tomakehurst.wiremock.stubbing.StubMapping;
import com.github.tomakehurst.wiremock.stubbing.StubMappings;
import java.util.List;

/** WireMock's own source of mappings takes a quarter of a second to start a template engine. */
final class NoMappings implements MappingsSource {
  @Override
  public void loadMappingsInto(StubMappings all) {}

  @Override
  public void save(List<StubMapping> all) {}

  @Override
  public void save(StubMapping mapping) {}

  @Override
  @SuppressWarnings("removal")
  public void remove(StubMapping mapping) {}

  @Override
  public void removeAll() {}
}
